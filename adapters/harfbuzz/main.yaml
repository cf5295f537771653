block_style: indent
