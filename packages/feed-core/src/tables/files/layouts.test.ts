// Made-up files in the layouts that banks, wallets and meters export. The totals were worked out from the rows.
import { Readable } from "node:stream";
import { describe, expect, it } from "vitest";
import { describeColumns, evidenceFromData, prepareData } from "../index.js";
import type { EvidenceOptions } from "../options.js";
import { readData } from "./read-data.js";

async function read(text: string, options: EvidenceOptions = {}) {
  const data = await readData(Readable.from([Buffer.from(text.replace(/^ +/gm, ""))]));
  const warnings: string[] = [];
  const doc = evidenceFromData(data, {
    ...options,
    onWarning: ({ code, message }) => warnings.push(`${code}: ${message}`),
  });
  const blocks = doc.evidence.filter(({ type }) => type === "calc").map(({ fields }) => fields);
  const heads = blocks.filter((fields) => !fields.share && !fields.month && !fields.rank);
  const all = (key: string) => heads.flatMap((fields) => fields[key] ?? []).join(" ");
  return {
    data,
    blocks,
    all,
    warnings,
    totals: [...new Set(blocks.flatMap(Object.keys))].filter((key) => key.startsWith("total")),
  };
}

const LEDGERS: [name: string, spent: string, received: string, text: string][] = [
  [
    "an app bank in Italian, with fees and a cancelled payment",
    "75.90",
    "500.00",
    `Tipo,Prodotto,Data di inizio,Data di completamento,Descrizione,Importo,Costo,Valuta,State,Saldo
    Ricarica,Attuale,2026-03-01 08:00:00,2026-03-01 08:00:04,Ricarica,500.00,0.00,EUR,COMPLETATO,500.00
    Pagamento,Attuale,2026-03-03 12:10:00,2026-03-04 07:00:00,Forno,-23.40,0.00,EUR,COMPLETATO,476.60
    Pagamento,Attuale,2026-03-06 15:00:00,,Albergo,-300.00,0.00,EUR,OPERAZIONE ANNULLATA,
    Prelievo,Attuale,2026-03-15 09:05:00,2026-03-16 06:00:00,Contanti,-50.00,2.50,EUR,COMPLETATO,424.10
    Pagamento,Attuale,2026-03-17 09:05:00,,Edicola,-3.00,0.00,EUR,In sospeso,`,
  ],
  [
    "an app bank with a savings product",
    "72.30",
    "900.00",
    `Type,Product,Started Date,Description,Amount,Fee,Currency,State,Balance
    TRANSFER,Savings,2026-03-05 08:00:00,To pocket,200.00,0.00,EUR,COMPLETED,200.00
    TRANSFER,Savings,2026-03-20 08:00:00,To pocket,25.00,0.00,EUR,COMPLETED,225.00
    TOPUP,Current,2026-03-01 08:00:00,Top-up,900.00,0.00,EUR,COMPLETED,900.00
    TRANSFER,Current,2026-03-05 08:00:00,To pocket,-200.00,0.00,EUR,COMPLETED,700.00
    TRANSFER,Current,2026-03-07 08:00:00,To Lea Voss,-60.00,0.00,EUR,COMPLETED,640.00
    CARD_PAYMENT,Current,2026-03-09 08:00:00,Bakery,-12.30,0.00,EUR,COMPLETED,627.70
    TRANSFER,Current,2026-03-20 08:00:00,To pocket,-25.00,0.00,EUR,COMPLETED,602.70`,
  ],
  [
    "a transfer service, newest first, whose amounts include the fee",
    "131.66",
    "400.00",
    `ID,Date,Amount,Currency,Description,Running Balance,Exchange From,Exchange To,Exchange Rate,Total fees
    CARD-3,19-03-2026,-30.41,EUR,Card transaction,268.34,EUR,USD,1.0842,0.14
    TRANSFER-2,15-03-2026,-101.25,EUR,Sent money to Ana,298.75,,,,1.25
    TRANSFER-1,13-03-2026,400.00,EUR,Received money,400.00,,,,0.00`,
  ],
  [
    "a wallet with gross, fee, net and holds",
    "45.00",
    "96.75",
    `Date,Name,Type,Status,Currency,Gross,Fee,Net,Transaction ID,Balance,Balance Impact
    03/14/2026,Kim,Payment,Completed,USD,100.00,-3.25,96.75,A1,96.75,Credit
    03/15/2026,Shop,General Authorization,Completed,USD,-20.00,0.00,-20.00,A2,96.75,Memo
    03/16/2026,Shop,Checkout,Completed,USD,-20.00,0.00,-20.00,A3,76.75,Debit
    03/17/2026,Cafe,Checkout,Completed,USD,-25.00,0.00,-25.00,A4,51.75,Debit`,
  ],
  [
    "a mobile bank with a foreign amount and the other party's account",
    "108.20",
    "50.00",
    `Date,Payee,Account number,Transaction type,Amount (EUR),Amount (Foreign Currency),Type Foreign Currency,Exchange Rate
    2026-03-01,Ada,DE11,Outgoing Transfer,-50.0,,,
    2026-03-02,Ben,DE22,Income,50.0,,,
    2026-03-03,Ramen,,MasterCard Payment,-18.2,-3000.0,JPY,0.006
    2026-03-04,Hostel,,MasterCard Payment,-40.0,-44.0,USD,0.91`,
  ],
  [
    "a mobile bank with local amounts and both pairs of columns",
    "21.10",
    "1500.00",
    `Transaction ID,Date,Time,Type,Name,Category,Amount,Currency,Local amount,Local currency,Money Out,Money In
    tx_1,14/03/2026,08:00:00,Faster payment,Acme,Income,1500.00,GBP,1500.00,GBP,,1500.00
    tx_2,15/03/2026,09:00:00,Card payment,Cafe,Eating out,-8.60,GBP,-10.00,EUR,-8.60,
    tx_3,16/03/2026,09:00:00,Card payment,Books,Shopping,-12.50,GBP,-12.50,GBP,-12.50,`,
  ],
  [
    "a card whose charges are negative",
    "64.10",
    "310.00",
    `Transaction Date,Post Date,Description,Category,Type,Amount,Memo
    03/20/2026,03/21/2026,Payment Thank You-Mobile,,Payment,300.00,
    03/18/2026,03/19/2026,HARDWARE,Home,Return,10.00,
    03/14/2026,03/15/2026,HARDWARE,Home,Sale,-64.10,`,
  ],
  [
    "a card whose charges are positive",
    "90.45",
    "250.00",
    `Date,Description,Amount
    03/14/2026,BLUE HERON 0042,64.10
    03/15/2026,AUTOPAY PAYMENT - THANK YOU,-250.00
    03/16/2026,ZIPLINE 77,26.35`,
  ],
  [
    "a card of charges alone",
    "90.45",
    "",
    `Date,Description,Card Member,Account #,Amount
    03/14/2026,BLUE HERON 0042,A SMITH,-41007,64.10
    03/16/2026,ZIPLINE 77,A SMITH,-41007,26.35`,
  ],
  [
    "a card whose balance is a debt",
    "90.45",
    "50.00",
    `Date,Description,Amount,Balance
    14/03/2026,BLUE HERON,64.10,164.10
    15/03/2026,PAYMENT RECEIVED,-50.00,114.10
    16/03/2026,ZIPLINE,26.35,140.45`,
  ],
  [
    "a card with negative credits in their own column",
    "90.45",
    "250.00",
    `Status,Date,Description,Debit,Credit
    Cleared,03/14/2026,BLUE HERON,64.10,
    Cleared,03/15/2026,ONLINE PAYMENT,,-250.00
    Cleared,03/16/2026,ZIPLINE,26.35,
    Pending,03/17/2026,KIOSK,4.00,`,
  ],
  [
    "a card without a header, whose balance is a debt",
    "90.45",
    "50.00",
    `03/14/2026,BLUE HERON,64.10,,164.10
    03/15/2026,PAYMENT - THANK YOU,,50.00,114.10
    03/16/2026,ZIPLINE,26.35,,140.45`,
  ],
  [
    "a checking account with a comma after each row",
    "64.10",
    "900.00",
    `Details,Posting Date,Description,Amount,Type,Balance,Check or Slip #
    DEBIT,03/16/2026,"BLUE HERON",-64.10,DEBIT_CARD,1835.90,,
    CREDIT,03/14/2026,"ACME PPD",900.00,ACH_CREDIT,1900.00,,`,
  ],
  [
    "an account with a summary above it",
    "64.10",
    "900.00",
    `Description,,Summary Amt.
    Beginning balance as of 03/01/2026,,"1,000.00"
    Total credits,,"900.00"
    Total debits,,"-64.10"
    Ending balance as of 03/31/2026,,"1,835.90"

    Date,Description,Amount,Running Bal.
    03/01/2026,Beginning balance as of 03/01/2026,,"1,000.00"
    03/14/2026,ACME,"900.00","1,900.00"
    03/16/2026,BLUE HERON,"-64.10","1,835.90"`,
  ],
  [
    "signed amounts without a header",
    "90.45",
    "900.00",
    `"03/14/2026","-64.10","*","","BLUE HERON"
    "03/15/2026","900.00","*","","ACME"
    "03/16/2026","-26.35","*","1042","CHECK"`,
  ],
  [
    "tabs without a header, with the balance before and after",
    "90.45",
    "900.00",
    `123456789\tEUR\t20260314\t1000,00\t935,90\t20260314\t-64,10\tBEA Bakker
    123456789\tEUR\t20260315\t935,90\t1835,90\t20260315\t900,00\tSEPA Werk
    123456789\tEUR\t20260316\t1835,90\t1809,55\t20260316\t-26,35\tBEA Molen`,
  ],
  [
    "Dutch marks",
    "90.45",
    "900.00",
    `"Datum";"Naam / Omschrijving";"Rekening";"Tegenrekening";"Code";"Af Bij";"Bedrag (EUR)";"Saldo na mutatie"
    "20260316";"Molen";"NL01";"";"BA";"Af";"26,35";"1809,55"
    "20260315";"Werk";"NL01";"NL02";"OV";"Bij";"900,00";"1835,90"
    "20260314";"Bakker";"NL01";"";"BA";"Af";"64,10";"935,90"`,
  ],
  [
    "a savings bank with a reserved payment",
    "64.10",
    "900.00",
    `Auftragskonto;Buchungstag;Valutadatum;Buchungstext;Lastschrift Ursprungsbetrag;Beguenstigter;Betrag;Waehrung;Info
    DE01;16.03.26;16.03.26;KARTENZAHLUNG;;Mühle;-26,35;EUR;Umsatz vorgemerkt
    DE01;15.03.26;15.03.26;LOHN;;Werk;900,00;EUR;Umsatz gebucht
    DE01;14.03.26;14.03.26;LASTSCHRIFT;;Strom;-64,10;EUR;Umsatz gebucht`,
  ],
  [
    "marks without a name, and balances at the foot",
    "90.45",
    "900.00",
    `Buchungstag;Valuta;Empfänger;Verwendungszweck;Währung;Umsatz;" "
    16.03.2026;16.03.2026;Mühle;Mehl;EUR;26,35;S
    15.03.2026;15.03.2026;Werk;März;EUR;900,00;H
    14.03.2026;14.03.2026;Strom;Abschlag;EUR;64,10;S

    01.03.2026;;;Anfangssaldo;EUR;1.000,00;H
    31.03.2026;;;Endsaldo;EUR;1.809,55;H`,
  ],
  [
    "a reservation in place of the date",
    "64.10",
    "900.00",
    `Bokföringsdag;Belopp;Rubrik;Saldo;Valuta
    Reserverat;-26,35;Kiosk;;SEK
    2026/03/15;900,00;Lön;1835,90;SEK
    2026/03/14;-64,10;Bageri;935,90;SEK`,
  ],
  [
    "Norwegian columns for out and in",
    "90.45",
    "900.00",
    `Dato;Forklaring;Rentedato;Ut fra konto;Inn på konto
    14.03.2026;Bakeri;14.03.2026;64,10;
    15.03.2026;Arbeid;15.03.2026;;900,00
    16.03.2026;Kiosk;16.03.2026;26,35;`,
  ],
  [
    "an Indian account with zeros in the empty column",
    "1090.45",
    "100000.00",
    `Date,Narration,Chq./Ref.No.,Value Dt,Withdrawal Amt.,Deposit Amt.,Closing Balance
    14/03/26,UPI-TEA,0000412345678901,14/03/26,64.10,0.00,935.90
    15/03/26,NEFT-ACME,0000412345678902,15/03/26,0.00,"1,00,000.00","1,00,935.90"
    16/03/26,UPI-CAB,0000412345678903,16/03/26,"1,026.35",0.00,"99,909.55"`,
  ],
  [
    "a Chinese wallet with closed and neutral rows",
    "90.45",
    "200.00",
    `交易时间,交易分类,交易对方,收/支,金额,交易状态,交易订单号
    2026-03-14 08:00:00,餐饮,面馆,支出,64.10,交易成功,2026031422001
    2026-03-15 08:00:00,转账,小王,收入,200.00,交易成功,2026031522002
    2026-03-16 08:00:00,日用,超市,支出,26.35,交易成功,2026031622003
    2026-03-17 08:00:00,服饰,鞋店,支出,300.00,交易关闭,2026031722004
    2026-03-18 08:00:00,理财,余额宝,不计收支,500.00,交易成功,2026031822005`,
  ],
  [
    "a Japanese passbook",
    "4500.00",
    "250000.00",
    `年月日,お引出し,お預入れ,お取り扱い内容,残高
    2026/3/14,1200,,パン屋,98800
    2026/3/15,,250000,給与,348800
    2026/3/16,3300,,書店,345500`,
  ],
  [
    "a Russian card with cashback and a failed payment",
    "1590.00",
    "5000.00",
    `Дата операции;Статус;Сумма операции;Валюта операции;Сумма платежа;Валюта платежа;Кэшбэк;Категория;MCC;Сумма операции с округлением
    14.03.2026 10:00:00;OK;-12,00;EUR;-1140,00;RUB;11;Музеи;7991;1140,00
    15.03.2026 10:00:00;FAILED;-900,00;RUB;-900,00;RUB;;Одежда;5651;900,00
    16.03.2026 10:00:00;OK;-450,00;RUB;-450,00;RUB;4;Связь;4814;450,00
    17.03.2026 10:00:00;OK;5000,00;RUB;5000,00;RUB;;Пополнения;;5000,00`,
  ],
  [
    "a language that no list has, by its balance",
    "90.45",
    "900.00",
    `Tarehe,Maelezo,Kumbukumbu,Kiasi,Salio
    2026-03-14,Duka,4471,-64.10,935.90
    2026-03-15,Kazi,4478,900.00,1835.90
    2026-03-16,Soko,4490,-26.35,1809.55`,
  ],
  [
    "unknown marks, by the balance",
    "100.45",
    "900.00",
    `Tarehe,Maelezo,Aina,Kiasi,Salio
    2026-03-14,Duka,Toa,64.10,935.90
    2026-03-15,Kazi,Weka,900.00,1835.90
    2026-03-16,Soko,Toa,26.35,1809.55
    2026-03-17,Basi,Toa,10.00,1799.55`,
  ],
  [
    "unknown columns for in and out, by the balance",
    "90.45",
    "900.00",
    `Tarehe,Maelezo,Weka,Toa,Salio
    2026-03-14,Duka,,64.10,935.90
    2026-03-15,Kazi,900.00,,1835.90
    2026-03-16,Soko,,26.35,1809.55`,
  ],
  [
    "an unknown status, by the balance",
    "100.45",
    "900.00",
    `Tarehe,Maelezo,Kiasi,Hali,Salio
    2026-03-14,Duka,-64.10,Sawa,935.90
    2026-03-15,Kazi,900.00,Sawa,1835.90
    2026-03-15,Hoteli,-300.00,Imekataliwa,
    2026-03-16,Soko,-26.35,Sawa,1809.55
    2026-03-17,Basi,-10.00,Sawa,1799.55`,
  ],
  [
    "balances and turnovers in words that no list has, by their sums",
    "44.40",
    "1210.00",
    `Kuupäev;Saaja;Selgitus;Summa;Valuuta;Deebet/Kreedit
    01.02.2026;;Algus;1500,00;EUR;K
    03.02.2026;APTEEK;Ost;18,40;EUR;D
    11.02.2026;POOD;Ost;26,00;EUR;D
    20.02.2026;FIRMA;Palk;1210,00;EUR;K
    28.02.2026;;Kokkuvõte;44,40;EUR;D
    28.02.2026;;Kokkuvõte;1210,00;EUR;K
    28.02.2026;;Lõpp;2665,60;EUR;K`,
  ],
  [
    "rent that a landlord collects, by the balance",
    "85.00",
    "1920.00",
    `Date,Description,Category,Amount,Balance
    2026-01-02,Flat 1,Rent,640.00,1640.00
    2026-01-03,Flat 2,Utilities,640.00,2280.00
    2026-01-20,Deposit back,Refund,-85.00,2195.00
    2026-02-02,Flat 1,Rent,640.00,2835.00`,
  ],
  [
    "a balance at the end of each day",
    "100.45",
    "900.00",
    `Date,Description,Amount,Balance
    2026-03-14,Bakery,-64.10,
    2026-03-14,Kiosk,-10.00,925.90
    2026-03-15,Acme,900.00,
    2026-03-15,Mill,-26.35,1799.55`,
  ],
  [
    "the day's last balance in each of its rows",
    "100.45",
    "900.00",
    `Date,Description,Amount,Balance
    2026-03-13,Kiosk,-10.00,1000.00
    2026-03-14,Bakery,-64.10,935.90
    2026-03-15,Acme,900.00,1809.55
    2026-03-15,Mill,-26.35,1809.55`,
  ],
  [
    "two currencies, each with its balance",
    "90.45 7.00",
    "900.00",
    `Date,Description,Amount,Currency,Balance
    2026-03-14,Bakery,-64.10,EUR,935.90
    2026-03-14,Kiosk,-3.00,USD,47.00
    2026-03-15,Acme,900.00,EUR,1835.90
    2026-03-15,Kiosk,-4.00,USD,43.00
    2026-03-16,Mill,-26.35,EUR,1809.55`,
  ],
  [
    "a currency that is the shop's",
    "90.45",
    "900.00",
    `Date,Description,Amount,Foreign amount,Currency
    2026-03-14,Bakery,-64.10,-70.00,USD
    2026-03-15,Acme,900.00,,
    2026-03-16,Mill,-26.35,-4000,JPY`,
  ],
  [
    "a budget app's accounts",
    "64.10",
    "900.00",
    `Account,Date,Payee,Category,Outflow,Inflow,Cleared
    Checking,03/14/2026,Acme,Ready to Assign,$0.00,$900.00,Cleared
    Checking,03/15/2026,Transfer : Savings,,$200.00,$0.00,Cleared
    Savings,03/15/2026,Transfer : Checking,,$0.00,$200.00,Cleared
    Checking,03/16/2026,Bakery,Groceries,$64.10,$0.00,Uncleared`,
  ],
  [
    "a purchase and a gift of the same amount",
    "70.00",
    "50.00",
    `date,account,description,category,amount
    2026-03-14,Card,Bistro,Dining,-50.00
    2026-03-15,Checking,From Gran,Gifts,50.00
    2026-03-16,Checking,To Sam,Household,-20.00`,
  ],
  [
    "a text that holds the delimiter",
    "90.45",
    "900.00",
    `date,description,amount
    2026-03-14,Smith, Jones and Co,-64.10
    2026-03-15,Acme,900.00
    2026-03-16,Mill,-26.35`,
  ],
  [
    "quotes that were not doubled",
    "90.45",
    "",
    `"date","description","amount"
    "2026-03-14","Shop "Rose" Ltd","-64.10"
    "2026-03-16","Mill","-26.35"`,
  ],
];

describe.each(LEDGERS)("%s", (_name, spent, received, text) => {
  it("gives what was spent and received", async () => {
    const { all, warnings } = await read(text);
    expect([all("total_spent"), all("total_received")]).toEqual([spent, received]);
    expect(warnings.filter((warning) => /^(?:not_reconciled|unknown)/.test(warning))).toEqual([]);
  });

  it("gives the same from its own description", async () => {
    const inferred = await read(text);
    const declared = await read(text, { columns: describeColumns(prepareData(inferred.data)) });
    expect(declared.blocks).toEqual(inferred.blocks);
  });
});

describe("a file that does not say enough", () => {
  it.each([
    [
      "two amounts",
      "--measures",
      { measures: ["Cible"] },
      "Date,Name,Source,Cible\n2026-03-14,A,-64.10,-70.00\n2026-03-15,B,-5.50,-6.00",
    ],
    [
      "unknown columns for in and out",
      "--columns",
      { columns: { Toa: "debit", Weka: "credit" } },
      "Tarehe,Maelezo,Weka,Toa\n2026-03-14,Duka,,70.00\n2026-03-15,Kazi,900.50,\n2026-03-16,Soko,,6.00",
    ],
    [
      "unknown marks",
      "--columns",
      { columns: { "T/W": { role: "direction", values: { T: "out", W: "in" } } } },
      "Date,Name,T/W,Amount\n2026-03-14,Duka,T,70.00\n2026-03-15,Kazi,W,900.50\n2026-03-16,Soko,T,6.00",
    ],
    [
      "no signs",
      "--spending positive",
      { spending: "positive" },
      "Date,Name,Amount\n2026-03-14,A,70.00\n2026-03-15,B,6.00",
    ],
    [
      "mostly positive amounts",
      "--spending",
      { spending: "positive" },
      "Date,Name,Amount\n2026-03-14,A,70.00\n2026-03-15,B,6.00\n2026-03-16,C,-9.00",
    ],
  ] as [string, string, EvidenceOptions, string][])(
    "with %s names the flag that settles it",
    async (_name, flag, options, text) => {
      const { all, warnings } = await read(text);
      expect([all("total_spent"), warnings]).toEqual(["", [expect.stringContaining(flag)]]);
      expect((await read(text, options)).all("total_spent")).toBe("76.00");
    },
  );
});

describe("reconciliation", () => {
  const ROWS = "2026-03-14,A,-64.10,935.90\n2026-03-15,B,900.00,1835.90\n2026-03-16,C,-26.35,1809.55\n";

  it("is stated where the balance follows, and reported where a row is missing", async () => {
    const header = "Date,Name,Amount,Balance\n";
    expect((await read(header + ROWS)).blocks[0]?.reconciled).toBe("yes, with the running balance");
    const { blocks, warnings } = await read(`${header}${ROWS}2026-03-18,E,-1.00,1700.00`);
    expect([blocks[0]?.reconciled, warnings]).toEqual([
      expect.stringMatching(/^no/),
      [expect.stringMatching(/^not_reconciled.*record 4/)],
    ]);
  });

  it.each([
    ["809.55", "yes"],
    ["700.00", "no"],
  ])("goes by a totals row of %s", async (total, verdict) => {
    const { blocks } = await read(`Date,Name,Amount\n${ROWS.replace(/,[\d.]+$/gm, "")}Total,,${total}`);
    expect(blocks[0]?.reconciled).toMatch(new RegExp(`^${verdict}.*totals row`));
  });

  it("lets a totals row show that an unknown number adds up", async () => {
    expect((await read("Kijiji,Ng'ombe\nA,12\nB,30\nC,7\nTotal,49")).all("total_ng_ombe")).toBe("49");
  });
});

describe("meters and health records", () => {
  const hourly = (header: string, ...cells: string[]) =>
    [header, ...cells.map((cell, hour) => `2026-03-14T0${hour}:00:00Z,${cell}`)].join("\n");

  it.each([
    [hourly("Start,Consumption (kWh)", "0.25", "0.5", "0.125"), ["total_consumption_kWh"]],
    [hourly("Muda,Mita,Kiasi,Kipimo", "40071,0.25,kWh", "40071,0.5,kWh", "40071,0.12,kWh"), ["total_kiasi"]],
    [
      hourly("Muda,Usomaji,Matumizi", "18200.25,0.25", "18200.75,0.5", "18201.87,1.12", "18202.17,0.3"),
      ["total_matumizi"],
    ],
    [hourly("Time,Reading (kWh)", "18200.25", "18200.75", "18201.87"), []],
    [hourly("Time,Power (kW)", "0.25", "0.5", "0.12"), []],
    [hourly("Date,Weight (kg),Fat mass (kg),Comments", "80.1,17.2,", "80.4,17.1,after lunch", "79.9,17,"), []],
    [hourly("Muda,Joto,Kituo", "-2.5,Kilele", "-1.5,Kilele", "-3.5,Kilele"), []],
  ])("totals only what adds up in %j", async (text, totals) => {
    expect((await read(text)).totals).toEqual(totals);
  });

  it("names the flag where the one number is not known", async () => {
    const { totals, warnings } = await read(hourly("Muda,Kiasi", "25", "50", "12"));
    expect([totals, warnings]).toEqual([[], [expect.stringMatching(/^unknown_measure.*"Kiasi".*--measures/)]]);
  });

  it.each(["Test,Value,Unit", "DESCRIPTION,VALUE,UNITS", "Kipimo,Matokeo,Kizio"])(
    "keeps tests apart under %s",
    async (header) => {
      const rows = ["Sukari,90,mg/dL", "Mafuta,210,mg/dL", "Sukari,100,mg/dL", "Chumvi,140,mmol/L"];
      const { blocks, totals } = await read(hourly(`Date,${header}`, ...rows));
      const averages = blocks.flatMap(Object.entries).filter(([key]) => key.startsWith("average"));
      expect([totals, averages.map(([, value]) => value)]).toEqual([[], ["95", "210", "140"]]);
    },
  );
});
