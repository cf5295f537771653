# How `august-pkg format` lays out this package's source, generated files included.
block_style: indent
