packages:
  sample: "git+https://example.invalid/sample#v0.1.0"
