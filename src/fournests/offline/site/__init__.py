"""Writing the static app: `build.site_files` makes its files, and `folder.write_site` puts them in place."""
