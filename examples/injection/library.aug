import Console from august.io

/** Where today's date comes from, as a count of days. */
capability Calendar:
    today() returns int uses Calendar.today

capability Mailer:
    send(string recipient, string text) uses Mailer.send and Console.write

record Loan(string reader, string title, int due)

/** Its header names all that it depends on, and its callers pass only the loans. */
remind(List<Loan> loans, resolve Calendar calendar, resolve Mailer mailer) returns int:
    sent = 0
    for loan in loans:
        late = calendar.today() - loan.due
        if late > 0:
            mailer.send(recipient=loan.reader, text=$"{loan.title} is {late} days late")
            sent = sent + 1
    return sent

Day100() implements Calendar:
    today() returns int:
        return 100

Day20() implements Calendar:
    today() returns int:
        return 20

ConsoleMailer(resolve Console console) implements Mailer:
    send(string recipient, string text):
        console.write(value=$"to {recipient}: {text}")

SilentMailer() implements Mailer:
    send(string recipient, string text):
        pass

test remind:
    when "it is day 20":
        // A test wires its own providers, and `remind` does not change.
        implement Calendar with Day20
        implement Mailer with SilentMailer
        it "writes only about loans that are past due" for (due, expected) in [(19, 1), (20, 0), (21, 0)]:
            assertEqual(actual=remind(loans=[Loan(reader="ada", title="Emma", due)]), expected)
