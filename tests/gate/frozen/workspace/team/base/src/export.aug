export base from api
