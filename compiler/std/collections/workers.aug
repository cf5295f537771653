import Transformation and transform from operations

/**
 * `transform` on worker threads: one job for every `chunkSize` items, and `concurrency` jobs at a time.
 * The transformation must be the name of a top-level function.
 */
mapWorkers<T implements optional Data, U implements optional Data>(
    List<T> values, int concurrency, int chunkSize, Transformation<T, U> transformation
) returns List<U> unless ConversionError and ConcurrencyError and IndexError:
    count = values.length()
    if concurrency < 1 or concurrency > 64 or chunkSize < 1 or chunkSize > 65536 or count > 1048576:
        throw ConversionError()

    List<U> results = []
    begin = 0
    while begin < count:
        scope:
            List<Task<List<U>>> jobs = []
            while begin < count and jobs.length() < concurrency:
                end = count.min(other=begin + chunkSize)
                chunk = values.slice(start=begin, end)
                borrow jobs:
                    jobs.append(value=start worker transform(values=chunk, transformation))
                begin = end

            for part in wait for jobs:
                for value in part:
                    borrow results:
                        results.append(value)
    return results
