export tallyOf from api
