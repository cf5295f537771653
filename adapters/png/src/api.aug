import everything from generated

/** The same image as 8-bit RGBA, without its other chunks. */
normalize(Bytes data) returns Bytes unless PngError:
    image = decodePng(data)
    return encodePng(pixels=image.pixels, width=image.width, height=image.height)

test normalize:
    when "the data is an image":
        it "keeps its pixels":
            data = normalize(data=encodePng(pixels="red!blue".bytes(), width=2, height=1))
            assertEqual(actual=data.slice(start=0, end=8).hex(), expected="89504e470d0a1a0a")
            image = decodePng(data)
            assertEqual(actual=$"{image.width} by {image.height}: {image.pixels.hex()}", expected="2 by 1: 72656421626c7565")
    when "it is not":
        it "gives libpng's reason":
            try:
                normalize(data="a text of some length".bytes())
                assert(false)
            catch PngError failure:
                assertEqual(actual=failure.message, expected="Not a PNG file")
        it "refuses too few pixels":
            try:
                encodePng(pixels="red!".bytes(), width=2, height=1)
                assert(false)
            catch PngError failure:
                assertEqual(actual=failure.code, expected=-1)
