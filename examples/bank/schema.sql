-- Two made-up customers. Load it with: psql "$DATABASE_URL" -f examples/bank/schema.sql
create table transactions (
  id bigint generated always as identity primary key,
  customer_id integer not null,
  booked date not null,
  merchant text not null,
  category text not null,
  status text not null default 'completed',
  amount numeric(12, 2) not null,
  currency char(3) not null default 'USD',
  fraud_note text
);
create index on transactions (customer_id, booked);

insert into transactions (customer_id, booked, merchant, category, status, amount, fraud_note) values
  (1, '2026-03-01', 'Acme Payroll', 'Salary', 'completed', 3200.00, null),
  (1, '2026-03-02', 'Parkview Apartments', 'Rent', 'completed', -1150.00, null),
  (1, '2026-03-04', 'Corner Bakery', 'Food', 'completed', -12.40, null),
  (1, '2026-03-11', 'Green Grocer', 'Food', 'completed', -86.15, null),
  (1, '2026-03-15', 'Savings account', 'Transfer', 'completed', -400.00, null),
  (1, '2026-03-18', 'Corner Bakery', 'Food', 'completed', -8.10, null),
  (1, '2026-03-21', 'Gadget World', 'Shopping', 'declined', -649.00, 'held for review'),
  (1, '2026-04-01', 'Acme Payroll', 'Salary', 'completed', 3200.00, null),
  (1, '2026-04-02', 'Parkview Apartments', 'Rent', 'completed', -1150.00, null),
  (1, '2026-04-06', 'Corner Bakery', 'Food', 'completed', -9.90, null),
  (2, '2024-11-30', 'Zenith Pensions', 'Annuity', 'completed', 7777.77, null),
  (2, '2026-03-09', 'Corner Bakery', 'Food', 'completed', -77.71, null),
  (2, '2026-03-12', 'Zephyr Clinic', 'Physio', 'completed', -777.72, null),
  (2, '2026-04-17', 'Zodiac Casino', 'Wagers', 'completed', -7777.73, 'unusual hours');
