version: "3.1"
rules:
  - rule: book
    steps: [{intent: book}, {action: utter_booked}]
  - rule: recall
    steps: [{intent: recall}, {action: utter_room}]
  - rule: menu
    steps: [{intent: menu}, {action: utter_menu}]
