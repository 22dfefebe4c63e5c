"""Fits each shipped language's topic model to its examples, and stores the weights in its folder."""

from narrator.story.loading.languages import language_folders, load_language
from narrator.understanding.topic_model import examples, fitted, stored_model

for code in language_folders():
    language = load_language(code)
    if stored_model(language) is None:
        fitted(language, examples(language)).save(language)
        print(f"Fitted {language.name}.")
