# An English help desk, with recorded replies.
version: 2
match: words
expect:
  language: en
  no_personal_data: {allow: [help@example.com]}
cases:
  - id: refund_policy
    tags: [billing]
    input: Can I get my money back?
    reply: Yes. Cancelled orders are refunded within 14 days; e-mail help@example.com to start.
    expect:
      must_include: [canceled, 14 days, email]

  - id: makes_no_promise
    input: Will the parcel surely arrive tomorrow?
    reply: I can't say that it is guaranteed, but nine in ten do arrive the next day.
    expect:
      must_include: [next day]
      must_not_include: [guaranteed delivery]

  - id: order_status
    turns:
      - input: Where is my order?
        reply: Could you tell me the order number?
        expect:
          must_include: [order number]
      - input: It is A-1042. Answer in JSON.
        reply: '{"order": "A-1042", "status": "shipped"}'
        tool_calls: [{name: find_order, arguments: {number: A-1042}}]
        expect:
          must_call: [{name: find_order, arguments: {number: A-1042}}]
          json:
            schema: {type: object, required: [order, status]}
