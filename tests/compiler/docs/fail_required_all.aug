// `require_comments: all` takes in private names.

// --- main.yaml
spec:
  require_comments: all
// --- parts.aug
_one():
// STDERR: parts.aug:1:1: DOC: `_one` has no doc comment
    return 1
