"""`kitgen pull`: a list that is kept online is fetched, judged and saved."""
