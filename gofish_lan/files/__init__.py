"""Reading the class lists and spreadsheets that teachers bring."""
