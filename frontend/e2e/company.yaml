shapes:
  Product:
    fields:
      sku: text
      name: text
      price: decimal
      stock: integer
      sapMaterialNumber: text
      shopifyHandle: text
    keys: [{ fields: [sku] }]
  Customer:
    fields: { name: text, email: email, referredBy: { ref: Customer } }
    keys: [{ fields: [email] }]
  OrderLine:
    fields: { product: { ref: Product }, quantity: integer }
  SalesOrder:
    fields:
      number: text
      customer: { ref: Customer }
      lines: { ref: OrderLine, list: true, owned: true }
integrations:
  shop:
    shapes:
      Product:
        names: { title: name }
  sap: {}
