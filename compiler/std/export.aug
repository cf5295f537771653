export folder io
