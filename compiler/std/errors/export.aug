export ContextError from context
export errorContext from context
