export greet from api
