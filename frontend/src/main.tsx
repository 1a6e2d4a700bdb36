document.title = "Skep";
