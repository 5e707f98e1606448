# Used when this whole folder is loaded at once. It answers what none of the domains below claims.
name: general
display_name: General
default_scaffold_id: general_question
data_context_label: Data
system_prompt: >-
  You answer people's questions about their own data, in plain words. Take figures from the data you are given, and
  say so when it cannot answer the question. You do not give medical, legal or investment advice.

personal_data: [card, iban, ssn]
