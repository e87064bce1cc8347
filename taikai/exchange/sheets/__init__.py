"""Reading players and past results from the sheets that people really keep."""
