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
    "an amount as it was paid and as it was booked, each near its currency",
    "76.00",
    "600.00",
    `Data,Valiuta,Suma,Kam,Suma 2,Nr,Valiuta 2
    2026-03-14,EUR,-66.00,A,-66.00,LT1,EUR
    2026-03-15,USD,-12.00,B,-10.00,LT1,EUR
    2026-03-16,EUR,600.00,C,600.00,LT1,EUR`,
  ],
  [
    "a fee beside two columns, of which the balance proves one",
    "362.50",
    "6000.00",
    `Date,Description,Money In,Money Out,Fee,Balance
    2026-02-01,Salary,6000.00,,,6100.00
    2026-02-03,Market,,-155.00,,5945.00
    2026-02-05,Cash,,-200.00,-7.50,5737.50`,
  ],
  [
    "two columns with their currency in brackets, and no balance",
    "36.90",
    "2800.00",
    `Date,Description,Money Out (SGD),Money In (SGD)
    2026-04-26,Salary,,2800.00
    2026-04-18,Market,36.90,`,
  ],
  [
    "a card that bills in one currency what was bought in several",
    "58.20",
    "100.00",
    `Date,Billing Amount,Merchant,Debit or Credit,Transaction Currency
    2026-06-14,18.20,Market,DBIT,GBP
    2026-06-18,100.00,Payment,CRDT,GBP
    2026-06-21,40.00,Hotel,DBIT,EUR`,
  ],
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
  [
    "initials under a name that no list has",
    "90.45",
    "900.00",
    `"Conta";"Data_Mov";"Nr_Doc";"Historico";"Valor";"Deb_Cred"
    "0123001000123";"20260314";"141000";"COMPRA ELO";"64.10";"D"
    "0123001000123";"20260315";"000001";"CRED TED";"900.00";"C"
    "0123001000123";"20260316";"161000";"ENVIO PIX";"26.35";"D"`,
  ],
  [
    "marks under a name of both directions",
    "90.45",
    "900.00",
    `KNAB EXPORT;;;;;;;;;
    Rekeningnummer;Transactiedatum;Valutacode;CreditDebet;Bedrag;Tegenrekeningnummer;Tegenrekeninghouder;Valutadatum;Betaalwijze;Omschrijving;
    NL01;14-03-2026;EUR;D;64,1;;Bakker;14-03-2026;Betaalautomaat;x;
    NL01;15-03-2026;EUR;C;900;NL2;Werk;15-03-2026;Ontvangen betaling;x;
    NL01;16-03-2026;EUR;D;26,35;;Molen;16-03-2026;Betaalautomaat;x;`,
  ],
  [
    "mostly money in, by the words of the rows",
    "26.35",
    "964.10",
    `Data,Valor,Identificador,Descrição
    14/03/2026,64.10,65f2-aa,Transferência recebida pelo Pix - ANA
    15/03/2026,900.00,65f2-ab,Transferência Recebida - ACME
    16/03/2026,-26.35,65f2-ac,Compra no débito - Padaria`,
  ],
  [
    "a fee with a minus of its own",
    "929.50",
    "9000.00",
    `"Datum provedení";"Směr úhrady";"Typ úhrady";"Měna účtu";"Částka v měně účtu";"Poplatek v měně účtu";"Původní měna úhrady";"Původní částka úhrady";"Název protistrany";"Směnný kurz";"Zaúčtováno"
    "14/03/2026";"Odchozí";"Výběr hotovosti";"CZK";"-641,00";"-25,00";"CZK";"-641,00";"Bankomat";"";"Ano"
    "15/03/2026";"Příchozí";"Příchozí úhrada";"CZK";"9000,00";"";"CZK";"9000,00";"ACME";"";"Ano"
    "16/03/2026";"Odchozí";"Platba kartou";"CZK";"-263,50";"";"EUR";"-10,50";"Steam";"25,09";"Ano"`,
  ],
  [
    "a fee beside two columns",
    "91.45",
    "900.00",
    `Nr,Account,Posting Date,Transaction Date,Description,Original Description,Parent Category,Category,Money In,Money Out,Fee,Balance
    1,1234,2026-03-14,2026-03-14 10:00,Spar,SPAR,Food,Groceries,,-64.10,,935.90
    2,1234,2026-03-15,2026-03-15 10:00,Acme,ACME,Income,Salary,900.00,,,1835.90
    3,1234,2026-03-16,2026-03-16 10:00,Airtime,MTN,Comms,Cellphone,,-26.35,-1.00,1808.55`,
  ],
  [
    "a net column where the amount is mostly empty",
    "3.50",
    "40.00",
    `Date,Type,Title,Info,Currency,Amount,Fees & Taxes,Net
    "March 14, 2026",Sale,Payment for Order #1,,USD,$40.00,--,$40.00
    "March 14, 2026",Fee,Transaction fee,Order #1,USD,--,-$3.30,-$3.30
    "March 15, 2026",Fee,Listing fee,Listing #2,USD,--,-$0.20,-$0.20`,
  ],
  [
    "an authorised payment among booked ones",
    "90.45",
    "900.00",
    `Data,Entrate,Uscite,Descrizione,Descrizione_Completa,Stato,Moneymap
    14/03/2026,,-64.1,Pagamento Visa Debit,FORNO,Contabilizzato,Spesa
    15/03/2026,900,,Stipendio,ACME,Contabilizzato,Stipendio
    16/03/2026,,-26.35,SEPA Direct Debit,ENEL,Contabilizzato,Bollette
    17/03/2026,,-10,Pagamento Visa Debit,EDICOLA,Autorizzato,Altro`,
  ],
  [
    "pending rows under a heading",
    "90.45",
    "900.00",
    `"Transactions  for Checking account XXXXXX-1234 as of 03/31/2026 10:00:00 AM ET"
    "Date","Type","Check #","Description","Withdrawal (-)","Deposit (+)","RunningBalance"
    "Pending Transactions"
    "03/17/2026","","","KIOSK","$10.00","",""
    "Posted Transactions"
    "03/16/2026","VISA","","MILL","$26.35","","$1,809.55"
    "03/15/2026","ACH","","ACME","","$900.00","$1,835.90"
    "03/14/2026","CHECK","101","Check Paid","$64.10","","$935.90"`,
  ],
  [
    "a reservation as a type, and an amount in the shop's currency",
    "90.45",
    "250.00",
    `TransactionDate,Text,Type,Currency Amount,Currency Rate,Currency,Amount,Merchant Area,Merchant Category,BookDate,ValueDate
    2026-03-14,REMA,Kjøp,-64.10,1,NOK,-64.10,OSLO,Grocery Stores,2026-03-15,2026-03-15
    2026-03-15,Fra 123,Innbetaling,250,1,NOK,250,,,2026-03-15,2026-03-15
    2026-03-16,STEAM,Kjøp,-2.30,11.456,EUR,-26.35,HAMBURG,Games,2026-03-17,2026-03-17
    2026-03-17,KIWI,Reservert,-10.00,1,NOK,-10.00,OSLO,Grocery Stores,,`,
  ],
  [
    "a column that flags transfers",
    "9045",
    "90000",
    `"計算対象","日付","内容","金額（円）","保有金融機関","大項目","中項目","メモ","振替","ID"
    "1","2026/03/16","ローソン","-2635","楽天カード","食費","食料品","","0","a1"
    "0","2026/03/15","カード引落","-30000","三菱UFJ銀行","現金・カード","カード引き落とし","","1","a2"
    "1","2026/03/15","給料","90000","三菱UFJ銀行","収入","給与","","0","a3"
    "1","2026/03/14","イオン","-6410","楽天カード","食費","食料品","","0","a4"`,
  ],
  [
    "categories that name the other account",
    "90.45",
    "900.00",
    `date,account,category,amount,currency,converted amount,currency,description
    14/03/2026,Cash,Food,-64.1,EUR,-64.1,EUR,
    15/03/2026,Card,Salary,900,EUR,900,EUR,
    15/03/2026,Card,To 'Cash',-200,EUR,-200,EUR,
    15/03/2026,Cash,From 'Card',200,EUR,200,EUR,
    16/03/2026,Cash,Taxi,-26.35,EUR,-26.35,EUR,`,
  ],
  [
    "a card with a value date",
    "90.45",
    "250.00",
    `TransactionId,CardId,Date,ValutaDate,Amount,Currency,OriginalAmount,OriginalCurrency,MerchantName,MerchantPlace,MerchantCountry,StateType,Details,Type,Exchange Rate
    TRX1,123,2026-03-14 10:00:00,2026-03-15 00:00:00,64.100,CHF,64.100,CHF,Migros,Bern,CHE,BOOKED,MIGROS,merchant,1.000000
    TRX2,123,2026-03-15 10:00:00,2026-03-15 00:00:00,-250.000,CHF,-250.000,CHF,,,,BOOKED,Ihre Zahlung - Danke,fee,1.000000
    TRX3,123,2026-03-16 10:00:00,2026-03-17 00:00:00,26.350,CHF,27.000,EUR,Amazon,Lux,LUX,BOOKED,AMZN,merchant,0.975`,
  ],
  [
    "debits alone, without a header",
    "100.45",
    "",
    `03/14/2026,BLUE HERON,64.10,,164.10
    03/16/2026,ZIPLINE,26.35,,190.45
    03/17/2026,KIOSK,10.00,,200.45`,
  ],
  [
    "a last row that is the balance, without a header",
    "90.45",
    "900.00",
    `14/03/2026;-64,1;Carte;;CB BOULANGERIE;;0;Divers
    15/03/2026;900;Virement;;;VIR ACME;;
    16/03/2026;-26,35;Carte;;CB MOULIN;;0;Divers
    31/03/2026;1809,55;;01234 123456A`,
  ],
  [
    "a balance in the foot's columns for debits and credits",
    "90.45",
    "900.00",
    `Consultar saldos e movimentos à ordem - 31-03-2026;="0123456789"
    Data de início ;01-03-2026
    Data de fim ;31-03-2026

    Data mov. ;Data valor ;Descrição ;Débito ;Crédito ;Saldo contabilístico ;Saldo disponível ;Categoria ;
    16-03-2026;16-03-2026;COMPRA PINGO ;26,35;;1.809,55;1.809,55;COMPRAS ;
    15-03-2026;15-03-2026;TRF ACME ;;900,00;1.835,90;1.835,90;Diversos ;
    14-03-2026;14-03-2026;EDP ;64,10;;935,90;935,90;LUZ ;
     ; ; ; ;Saldo contabilístico ;1.809,55 EUR ; ; ;`,
  ],
  [
    "balances around the rows that do not add up",
    "90.45",
    "900.00",
    `"Klienta konts";"Ieraksta tips";"Datums";"Saņēmējs/Maksātājs";"Informācija saņēmējam";"Summa";"Valūta";"Debets/Kredīts";"Arhīva kods";"Maksājuma veids";
    "LV12";"10";"01.03.2026";"";"Sākuma atlikums";"123,45";"EUR";"K";"";"AS";
    "LV12";"20";"14.03.2026";"RIMI";"x";"64,10";"EUR";"D";"2026031400";"CTX";
    "LV12";"20";"15.03.2026";"ACME";"x";"900,00";"EUR";"K";"2026031500";"INB";
    "LV12";"20";"16.03.2026";"MAXIMA";"x";"26,35";"EUR";"D";"2026031600";"CTX";
    "LV12";"82";"31.03.2026";"";"Apgrozījums";"555,00";"EUR";"D";"";"K2";
    "LV12";"86";"31.03.2026";"";"Beigu atlikums";"777,00";"EUR";"K";"";"LS";`,
  ],
  [
    "whole amounts under unknown names, by the balance",
    "90450.00",
    "900000.00",
    `Tarehe,Maelezo,Toa,Weka,Salio
    2026-03-14,Duka,64100,0,935900
    2026-03-15,Kazi,0,900000,1835900
    2026-03-16,Soko,26350,0,1809550`,
  ],
  [
    "two coins",
    "600.00 0.50",
    "900.00 1.50",
    `time,type,asset,amount,balance
    2026-03-14,deposit,EUR,900.00,900.00
    2026-03-15,trade,EUR,-600.00,300.00
    2026-03-15,trade,XETH,1.50,1.50
    2026-03-16,withdrawal,XETH,-0.50,1.00`,
  ],
  [
    "two tables",
    "64.10 26.35",
    "900.00",
    `"Umsätze Girokonto";"Zeitraum: 30 Tage";

    "Buchungstag";"Wertstellung (Valuta)";"Vorgang";"Buchungstext";"Umsatz in EUR";
    "15.03.2026";"15.03.2026";"Überweisung";"Werk";"900,00";
    "14.03.2026";"14.03.2026";"Lastschrift";"Strom";"-64,10";

    "Umsätze Visa-Karte";"Zeitraum: 30 Tage";

    "Buchungstag";"Umsatztag";"Vorgang";"Referenz";"Buchungstext";"Umsatz in EUR";
    "16.03.2026";"15.03.2026";"Visa-Umsatz";"123456";"Mühle";"-26,35";`,
  ],
  [
    "two columns of which one is named",
    "90.45",
    "900.00",
    `Date,Name,Toa,Credit
    2026-03-14,Duka,64.10,
    2026-03-15,Kazi,,900.00
    2026-03-16,Soko,26.35,`,
  ],
  [
    "a failed payment under a name that no list has",
    "90.45",
    "",
    `Tarehe,Maelezo,Kiasi,Hali
    2026-03-14,Duka,-64.10,Sent
    2026-03-15,Hoteli,-300.00,Failed
    2026-03-16,Soko,-26.35,Sent`,
  ],
  ["plus signs alone", "", "964.10", "Date,Name,Amount\n2026-03-14,Ana,+64.10\n2026-03-15,Acme,+900.00"],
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
      "a fee that may be on top",
      "--columns",
      { columns: { Fee: "fee" } },
      "Date,Name,Amount,Fee\n2026-03-14,A,-70.00,0\n2026-03-15,B,-5.00,1.00",
    ],
    [
      "types that go both ways",
      "--columns",
      { columns: { Type: { role: "direction", values: { "POS Purchase": "out", "Direct Deposit": "in" } } } },
      "Date,Type,Amount\n2026-03-14,POS Purchase,76.00\n2026-03-15,Direct Deposit,900.50",
    ],
    [
      "a direct debit that may repay a card",
      "--spending",
      { spending: "positive" },
      "Date,Name,Amount\n2026-03-14,A,70.00\n2026-03-15,B,6.00\n2026-03-16,Direct debit payment,-9.00",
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
    [
      "a status that it cannot read",
      "--columns",
      { columns: { Status: { role: "status", values: { Imeshindwa: "failed" } } } },
      "Date,Amount,Status\n2026-03-14,-76.00,Imekamilika\n2026-03-15,-2.50,Imeshindwa",
    ],
    [
      "a status among its references",
      "--columns",
      { columns: { Text: { role: "status", values: { HOLD: "pending" } } } },
      "Date,Amount,Text\n2026-03-14,-70.00,A1\n2026-03-15,-5.00,B2\n2026-03-15,-1.00,C3\n2026-03-15,1.00,D4\n2026-03-16,-2.50,HOLD",
    ],
    [
      "a row that its marks leave open",
      "--columns",
      { columns: { Type: { role: "direction", values: { Transfer: "out" } } } },
      "Date,Type,Amount\n2026-03-14,Debit,70.00\n2026-03-15,Credit,9.00\n2026-03-16,Transfer,6.00",
    ],
    [
      "a bank's category for transfers to anyone",
      "--columns",
      { columns: { Category: { role: "category", values: { Transfers: "done" } } } },
      "Date,Name,Category,Amount\n2026-03-14,Bakery,Food,-70.00\n2026-03-15,Ana Ruiz,Transfers,-6.00",
    ],
    [
      "money in a third column",
      "--measures",
      { measures: ["Debit", "Credit"] },
      "Date,Name,Debit,Credit,Riba\n2026-03-14,A,76.00,,\n2026-03-15,B,,9.00,\n2026-03-16,C,,,1.25",
    ],
    [
      "a balance that alone has signs",
      "--measures",
      { measures: ["Kiasi"], spending: "positive" },
      "Tarehe,Jina,Kiasi,Salio\n2026-03-14,A,70.00,-310.15\n2026-03-15,B,5.00,-512.40\n2026-03-16,C,1.00,-90.10",
    ],
    [
      "a bare date and amount",
      "--spending",
      { spending: "positive" },
      "Date,Amount\n2026-03-14,70.00\n2026-03-15,6.00",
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

it.each([
  ["a last row without a date", "-3", "Date,Name,Amount\n2026-03-14,A,-70.00\n2026-03-15,B,-6.00\n,Jumla,-500.00"],
  [
    "a dated balance",
    "-3",
    "Date,Name,Amount\n2026-03-14,A,-70.00\n2026-03-15,B,-6.00\n2026-03-31,Beigu atlikums,500.00",
  ],
  [
    "rows above the booked ones",
    "4-",
    "Date,Name,Amount\n2026-03-19,A,-5.00\nBooked,,\n2026-03-14,B,-70.00\n2026-03-15,C,-6.00\n2026-03-16,D,1.00",
  ],
  ["records above the header", "2-", "2026-03-19,A,-5.00\nDate,Name,Amount\n2026-03-14,B,-70.00\n2026-03-15,C,-6.00"],
])("asks which rows to read of a file with %s", async (_name, rows, text) => {
  const said = await read(text).then(({ all, warnings }) => all("total_spent") || warnings.join(), String);
  expect(said).toContain("--rows");
  const data = await readData(Readable.from([Buffer.from(text)]), { rows });
  expect(evidenceFromData(data).evidence[0]?.fields.total_spent).toBe("76.00");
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

  it("counts a row that repeats the balance of a few others, and says that it does not follow", async () => {
    const { all, warnings } = await read(`Date,Name,Amount,Balance\n${ROWS}2026-03-18,E,-1.00,1809.55`);
    expect([all("total_spent"), warnings]).toEqual(["91.45", [expect.stringMatching(/^not_reconciled/)]]);
  });

  it("reports a status that it does not know, where no balance shows what it means", async () => {
    const { warnings } = await read(
      "Date,Amount,Status\n2026-03-14,-1.50,Done\n2026-03-15,-2.50,Done\n2026-03-16,-3.50,Parked",
    );
    expect(warnings).toEqual([expect.stringMatching(/^unknown_status.*record 3/)]);
  });

  it("lets a totals row show that an unknown number adds up", async () => {
    expect((await read("Kijiji,Ng'ombe\nA,12\nB,30\nC,7\nTotal,49")).all("total_ng_ombe")).toBe("49");
  });
});

it.each([
  [
    "the period above the table",
    "Period,01/03/2026 - 31/03/2026\n\nDate,Name,Amount",
    ["02/03", "05/03"],
    "2026-03-02",
  ],
  ["the order of the rows", "Date,Name,Amount", ["10/02", "12/02", "01/03", "03/03", "02/04"], "2026-02-10"],
])("tells day from month by %s", async (_name, header, days, first) => {
  const { all } = await read([header, ...days.map((day) => `${day}/2026,Shop,-1.50`)].join("\n"));
  expect(all("first_date")).toBe(first);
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
    [hourly("Time,Import kWh,Export kWh", "8354.5,3095.8", "8354.6,3095.8", "8354.7,3095.8"), []],
    [hourly("Time,Gas (m3)", "410", "560", "690", "770", "810"), []],
    [hourly("Date,HDL,Platelet count", "55,250", "57,240", "60,260"), []],
    [hourly("Muda,Zamu,Mita,Kiasi,Kipimo", "3,A,0.25,kWh", "1,A,0.5,kWh", "2,A,0.12,kWh"), ["total_kiasi"]],
    [hourly("Time,Price (EUR/MWh),Area", "81.20,FI", "75.55,FI"), []],
    [hourly("Time,Duration,Consumption", "15,0.25", "15,0.5", "15,0.12"), ["total_consumption"]],
    [hourly("Date,Name,Weight (kg)", "Jo,80.1", "Jo,80.4", "Jo,79.9"), []],
    [hourly("Date,Crop,Weight (kg)", "Leek,1.5", "Squash,12.4", "Leek,3"), ["total_weight_kg"]],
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
