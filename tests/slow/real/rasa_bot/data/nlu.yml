version: "3.1"
nlu:
  - intent: book
    examples: |
      - book
      - reserve room [101](room)
      - take room [305](room)
  - intent: recall
    examples: |
      - remind
      - forgot
  - intent: menu
    examples: |
      - menu
      - breakfast
  - regex: room
    examples: |
      - \d{3}
