// A bank's assistant on PostgreSQL. Each question sees the rows of the signed-in customer, and no others.
import { bundledScaffolds, CIP, GroundedCIP } from "cip-feed";
import { sqlTable } from "cip-feed/sql";

// The model can name these columns and no others, so it never learns of customer_id or fraud_note.
const columns = {
  booked: "date",
  category: "category",
  merchant: "category",
  status: "status",
  amount: { role: "amount", spending: "negative" },
  currency: "currency",
};

/** `db` is the application's Kysely instance. `customerId` must come from the sign-in, never from the message. */
export async function createAssistant(db, provider) {
  const assistant = new GroundedCIP(await CIP.fromDirectory(bundledScaffolds("personal_finance"), provider));
  return function ask(customerId, question) {
    const transactions = sqlTable(db, {
      table: "transactions",
      columns,
      key: "id",
      scope: { customer_id: customerId },
    });
    return assistant.run(question, { dataContext: { transactions } });
  };
}
