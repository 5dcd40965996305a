"""The numbers that the bots and the replay of a log both score by."""

STARTING_CASH = 5
BOOKS_TO_FINISH, BESTSELLER_BONUS = 5, 20
