// Dependency injection, checked at compile time: take out any `implement` line and the program no longer compiles.

import Console and SystemConsole from august.io
import Calendar and ConsoleMailer and Day100 and Loan and Mailer and remind from library

implement Console with SystemConsole
implement Calendar with Day100
implement Mailer with ConsoleMailer

sent = remind(loans=[
    Loan(reader="ada", title="Middlemarch", due=93),
    Loan(reader="bo", title="Persuasion", due=104),
    Loan(reader="cy", title="Kindred", due=98),
])
print(value=$"{sent} reminders sent")
