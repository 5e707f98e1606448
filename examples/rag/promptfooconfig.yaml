# The echo provider repeats the prompt, so this runs without a key. Put your own prompt and provider in their place.
prompts: ["{{answer}}"]
providers: [echo]
defaultTest:
  assert:
    - type: javascript
      value: package:@feed/core/testing:assertGrounded
tests:
  - description: a right answer
    vars:
      query: Is it free to return by mail?
      context: file://returns-policy.md
      answer: No. The prepaid label costs $7.95 per parcel.
  - description: a wrong figure, which fails
    vars:
      query: When is delivery free?
      context: '["Orders of $75 or more ship free.", "Express delivery costs $14."]'
      answer: Delivery is free on orders of $50 or more [1].
