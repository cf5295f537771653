// Keeps n trees alive, so that the collector has more to trace as the work grows.
record Node(optional Node left, optional Node right)

grow(int depth) returns Node:
    if depth == 0:
        return Node(left=null, right=null)
    return Node(left=grow(depth=depth - 1), right=grow(depth=depth - 1))

count(optional Node node) returns int:
    if node == null:
        return 0
    return count(node=node.left) + count(node=node.right) + 1

run(int n):
    own List<Node> trees = []
    while trees.length() < n:
        trees.append(value=grow(depth=12))
    total = 0
    for tree in trees:
        total = total + count(node=tree)
    return total
