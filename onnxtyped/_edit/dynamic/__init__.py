"""`make_dynamic`: frees an axis that an exporter has fixed."""
