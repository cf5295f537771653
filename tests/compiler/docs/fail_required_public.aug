// `require_comments: public` spares private names, and methods that an interface describes.

// --- main.yaml
spec:
  require_comments: public
// --- parts.aug
interface Part:
// STDERR: parts.aug:1:11: DOC: `Part` has no doc comment
    /** In metres. */
    size() returns int
/** The smallest part. */
Pin() implements Part:
    size():
        return _one()
_one():
    return 1
