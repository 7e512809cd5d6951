"""The web page, which `serifu view` serves and the HTML report holds."""
