# Records the value of each of R's colour names, most of which come from the X Window System.
# Usage: Rscript tools/record_colours.R > tutor/r/builtins/graphics/colour_names.json
values <- rgb(t(col2rgb(colors())), maxColorValue = 255)
cat("{\n", paste0('"', colors(), '": "', values, '"', collapse = ",\n"), "\n}\n", sep = "")
