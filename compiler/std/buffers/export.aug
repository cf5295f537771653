export ByteSink from builders
export BytesBuilder from builders
export TextBuilder from builders
export TextSink from builders
