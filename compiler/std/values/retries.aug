import Duration from durations
import require from rules

/** 1 to 64 attempts, and the delay of at most a week between each and the next. */
record RetryPolicy(int maxAttempts, immutable List<Duration> delays):
    initialize:
        require(condition=maxAttempts >= 1 and maxAttempts <= 64 and delays.length() == maxAttempts - 1)
        for delay in delays:
            require(condition=delay.milliseconds >= 0 and delay.milliseconds <= 604800000)

/** The delay after an attempt, counted from 1, has failed; null after the last. */
retryDelay(RetryPolicy policy, int failedAttempt) returns optional Duration unless ConversionError:
    require(condition=failedAttempt >= 1 and failedAttempt <= policy.maxAttempts)
    return policy.delays.at(index=failedAttempt - 1)
