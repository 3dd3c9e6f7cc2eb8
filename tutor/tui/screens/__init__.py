"""There is a screen for menus, one for pages and one for the console by itself."""
