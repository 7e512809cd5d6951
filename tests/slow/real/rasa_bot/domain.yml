version: "3.1"
intents: [book, recall, menu]
entities: [room]
slots:
  room:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: room}
responses:
  utter_booked:
    - text: Room {room} is booked.
  utter_room:
    - text: Your room is {room}.
  utter_menu:
    - custom:
        card:
          title: Breakfast menu
          buttons: [{title: Order champagne, payload: /book}]
