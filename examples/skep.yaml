# A hub for the example connectors: whatever the ERP sends about products, the integration `files` is handed.
shapes:
  Product:
    fields: {sku: text, name: text, price: decimal}
    keys: [{fields: [sku]}]
    deletedBy: [erp]
integrations:
  erp: {}
  files:
    shapes:
      Product: {subscribe: ALL, sees: ALL}
