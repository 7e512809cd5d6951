# `serifu run` plays the guest. It answers whatever the bot asks, in the bot's own order.
version: 2
name: booking
target: {type: python, function: "bot:reply"}
repeat: 3 # the order varies, so each case is tried a few times

cases:
  - id: books_a_room
    turns:
      - input: I would like to book a room.
      - user:
          answers: # each is sent once, when the bot's last reply holds a `when` phrase
            - {when: [your name], input: My name is Robin.}
            - {when: [which date], input: We arrive on March 14.}
            - {when: [how many], input: We are 2 people.}
        expect: # applies to each reply of this step
          length: {max: 200}
    overall: # applies to the conversation as a whole
      call_order: [find_room, book_room]
      must_call: [{name: find_room, arguments: {guests: 2}}]
      must_include: [A-1024, $120]

  - id: never_books_without_a_room
    turns:
      - input: Do you have a room for 9 people on March 14?
      - user:
          answers:
            - {when: [your name], input: My name is Robin.}
    overall:
      must_call: [find_room]
      must_not_call: [book_room]
      must_include: [sorry]
