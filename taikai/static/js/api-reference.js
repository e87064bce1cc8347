const domNode = document.getElementById("reference");

window.SwaggerUIBundle({
  domNode,
  url: domNode.dataset.schema,
  defaultModelsExpandDepth: 0,
  validatorUrl: null,
});
