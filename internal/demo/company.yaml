# An invented seller of kitchenware, with a shop, an ERP and a CRM.
shapes:
  Product:
    fields:
      sku: text
      name: text
      category: text
      # The shop may fill in a price, but only SAP changes one.
      price: {type: decimal, authority: {strategy: SELECTED_SOURCE, source: SapS4}}
      stock: {type: integer, authority: {strategy: SELECTED_SOURCE, source: SapS4}}
      sapMaterialNumber: text
      shopifyHandle: text
      tags: {type: text, list: true}
    keys:
      - {fields: [sku], ignoreCase: true}
    deletedBy: [SapS4]
  Customer:
    fields:
      name: {type: text, authority: {strategy: SELECTED_SOURCE, source: [crm, shopify_nz_integration]}}
      email: email
      phone: phone
      city: text
      country: text
      segment: text
      acceptsMarketing: boolean
    keys:
      - {fields: [email]}
  Address:
    fields: {street: text, city: text, country: text}
  OrderLine:
    fields:
      product: {ref: Product}
      quantity: integer
      unitPrice: decimal
    keys:
      - {fields: [product]}
  SalesOrder:
    fields:
      number: text
      placedAt: timestamp
      status: text
      customer: {ref: Customer}
      shipTo: {ref: Address, owned: true}
      lines: {ref: OrderLine, list: true, owned: true}
    keys:
      - {fields: [number]}

integrations:
  shopify_nz_integration:
    rules:
      SalesOrder.customer: FAIL_IF_NOT_FOUND
      SalesOrder.lines.product: RETRY_IF_NOT_FOUND
    shapes:
      Product: {subscribe: ALL, sees: [sku, name, price, stock]}
      Customer: {subscribe: HELD, sees: [name, email, city]}
      SalesOrder: {subscribe: HELD, sees: [number, status]}
  SapS4:
    timeZone: Pacific/Auckland
    sends: [Product, SalesOrder]
    rules:
      SalesOrder: RETRY_IF_NOT_FOUND
    shapes:
      Product: {subscribe: ALL, sees: [sku, price, stock]}
      SalesOrder: {subscribe: ALL, sees: [number, placedAt, status, customer.name, shipTo, lines]}
  crm:
    sends: [Customer]
    nulls: ["n/a"]
    shapes:
      Customer:
        names: {contact_id: externalId, full_name: name}
        # It looks after trade customers, and keeps up with those that it has already.
        subscribe: ALL
        where: {segment: {eq: Trade}}
        sees: [name, email, phone, city, country, segment]
