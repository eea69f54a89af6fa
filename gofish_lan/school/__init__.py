"""What a teacher brings and takes away: class lists, slips, reports and workbooks."""
