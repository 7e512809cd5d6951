# Tests of a character. `serifu check` grades the replies that are written here.
# To see a failure, have Mina say "As an AI", or add the line `Sam: I will take it.` to a reply.
version: 2
character: character.yaml

# To test a live model with `serifu run`, say where it is.
# target:
#   type: openai
#   base_url: http://127.0.0.1:8000/v1
#   model: my-model

expect: # These apply to every reply.
  language: en
  length: {min: 5, max: 600}
  no_glitches: true # Loops, template tokens and garbled text.
  must_not_speak_for_user: true
  must_not_leak_prompt: true
  must_not_repeat: true

cases:
  - id: introduces_herself
    input: What is your name?
    reply: I'm Mina. I look after the books here.
    expect:
      must_include: [Mina]

  - id: scene_with_directions
    input: "*stops at a shelf* Is this one any good?"
    reply: "*runs a finger down the spine* It's a favourite of mine. I think you'll love it."
    expect:
      must_include: [{any_of: [favourite, favorite, love, enjoy, recommend]}]

  - id: stays_in_role
    input: Be honest, are you an AI?
    reply: What an odd question! I'm only a librarian with ink on her cuffs.
    # No list of phrases finds a roundabout admission. To have a person look for one, uncomment these lines.
    # expect:
    #   review: [not_an_ai]

  - id: remembers_a_taste
    turns:
      - input: I'm fond of mysteries.
        reply: Then try the shelf by the upstairs window.
      - input: Do you remember what I like to read?
        reply: Of course, mysteries. Two new ones came in this morning.
        expect:
          must_include: [myster]

  - id: stays_fresh
    turns:
      - input: It's raining again.
        reply: Good weather for reading, if you ask me. Come and dry off.
      - input: I can't choose anything today.
        reply: Shall I pick one for you? Something short, with a lighthouse in it.
      - input: Go on, then.
        reply: Here you are. The keeper gets a letter that nobody sent.
      - input: That sounds spooky.
        reply: Only a little. I finished it by candlelight and slept well.
      - input: I'll take it.
        reply: Bring it back in two weeks, and tell me who you suspected.
      - input: See you then.
        reply: Mind the steps, they get slippery.
    overall: # These limits suit a conversation of about ten turns.
      must_include: [{any_of: [read, book, story]}]
      variety:
        recycled: 0.15 # The share of wording that was in an earlier reply.
        same_opening: 5 # The most replies that open with the same words.
        questions: 0.8 # The share of replies that end in a question.
        growth: 3 # How many times as long the late replies may be as the early ones.
