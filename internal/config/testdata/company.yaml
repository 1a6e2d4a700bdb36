# A wholesaler with an ERP, a web shop and a CRM.
shapes:
  Product:
    fields:
      sku: {type: text, indexed: true}
      name: text
      größe: text
      price: {type: decimal, authority: {strategy: SELECTED_SOURCE, source: [erp, shop]}}
      active: boolean
      tags: {type: text, list: true}
    keys:
      - {fields: [sku], ignoreCase: true, ignore: [N/A, 000]}
    deletedBy: [erp]
  Customer:
    fields:
      email: email
      name: text
      country: text
    keys:
      - fields: [email]
  Line:
    fields:
      product: {ref: Product}
      quantity: integer
      cost: decimal
  Order:
    fields:
      customer: {ref: Customer}
      lines: {ref: Line, list: true, owned: true}
  Employee:
    fields:
      manager: {ref: Employee}
integrations:
  erp:
    timeZone: Europe/Zurich
    nulls: [NULL, null, "~"]
    ignoreIds: [007]
    merges: true
  shop:
    sends: [Product, Order]
    unknownFields: IGNORE
    webhook: https://connector.example.com/skep
    retry: {first: 2h}
    rules:
      Order.customer: FAIL_IF_NOT_FOUND
      Order.lines.product: RETRY_IF_NOT_FOUND
    shapes:
      Product:
        subscribe: ALL
        where: {price: {gt: 19.90}}
        sees: [sku, name, price]
        writes: [name]
        names: {id: externalId, title: name}
        values:
          active: {Y: yes, N: no}
          price: {free: 0.00}
      Customer:
        values:
          country: {NO: Norway, CI: Côte d'Ivoire}
      Order:
        sees: [customer.name, lines, lines.product.sku]
  crm:
    rules:
      Employee.manager: FAIL_IF_NOT_FOUND
