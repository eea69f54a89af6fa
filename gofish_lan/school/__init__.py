"""This package writes what a teacher takes away: slips, reports and spreadsheets."""
