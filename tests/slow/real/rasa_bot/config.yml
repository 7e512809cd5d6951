# Rules and keywords only, so that training is quick and its result is always the same.
recipe: default.v1
assistant_id: serifu-test
language: en
pipeline:
  - name: WhitespaceTokenizer
  - name: KeywordIntentClassifier
  - name: RegexEntityExtractor
policies:
  - name: RulePolicy
