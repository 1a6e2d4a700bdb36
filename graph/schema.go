// Package graph resolves the GraphQL schema. It only translates: the rules, and who may do what, are the hub's.
package graph
