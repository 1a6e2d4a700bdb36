package store

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/skephub/skep/ent"
	"github.com/skephub/skep/ent/configversion"
	"github.com/skephub/skep/ent/externalidentity"
	"github.com/skephub/skep/ent/integration"
	"github.com/skephub/skep/ent/rulenode"
	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
)

// Config returns a published version, or nil if there is none. Version 0 is the empty configuration of a new hub.
func (r *Reader) Config(version int) (*config.Config, error) {
	row := &ent.ConfigVersion{Document: "{}", Catalog: "{}"}
	var err error
	if version != 0 {
		if row, err = r.ent.ConfigVersion.Get(r.ctx, int64(version)); err != nil {
			return nil, ent.MaskNotFound(err)
		}
	}
	return versionOf(row)
}

func versionOf(row *ent.ConfigVersion) (*config.Config, error) {
	cfg, err := compile(row)
	if err != nil {
		return nil, fmt.Errorf("version %d of the configuration cannot be read: %s", row.ID, err.Error())
	}
	cfg.Version = int(row.ID)
	return cfg, nil
}

func compile(row *ent.ConfigVersion) (*config.Config, error) {
	var catalog config.Catalog
	if err := json.Unmarshal([]byte(row.Catalog), &catalog); err != nil {
		return nil, err
	}
	document, err := config.ParseStored([]byte(row.Document))
	if err != nil {
		return nil, err
	}
	return config.Compile(document, catalog)
}

// AddConfig stores a version, and makes it the published one.
func (tx *Tx) AddConfig(cfg *config.Config, at model.Instant, actor string) error {
	catalog, err := json.Marshal(cfg.Catalog)
	if err != nil {
		return err
	}
	err = tx.ent.ConfigVersion.Create().SetID(int64(cfg.Version)).SetDocument(string(cfg.Document.JSON())).
		SetCatalog(string(catalog)).SetPublishedAt(int64(at)).SetPublishedBy(actor).Exec(tx.ctx)
	if err != nil {
		return err
	}
	tx.State.ConfigVersion = cfg.Version
	// A name that returns may stand for another system.
	err = tx.ent.Integration.Update().Where(integration.IsDropped(true)).SetWebhookSecret("").SetFormerWebhookSecret("").SetRotatedAt(0).Exec(tx.ctx)
	if err != nil {
		return err
	}
	if err := tx.ent.Integration.Update().SetIsDropped(true).Exec(tx.ctx); err != nil {
		return err
	}
	if _, err := tx.ent.RuleNode.Delete().Exec(tx.ctx); err != nil {
		return err
	}
	for _, published := range cfg.Integrations {
		if err := tx.saveIntegration(published); err != nil {
			return err
		}
	}
	return nil
}

func (tx *Tx) saveIntegration(published *config.Integration) error {
	err := tx.ent.Integration.Create().SetID(int64(published.ID)).SetKey(published.Key).
		OnConflictColumns(integration.FieldID).UpdateKey().SetIsDropped(false).Exec(tx.ctx)
	if err != nil {
		return err
	}
	for _, path := range slices.Sorted(maps.Keys(published.Rules)) {
		err := tx.ent.RuleNode.Create().SetID(tx.nextRowID()).SetIntegrationID(int64(published.ID)).
			SetPath(path).SetRule(rulenode.Rule(published.Rules[path])).Exec(tx.ctx)
		if err != nil {
			return err
		}
	}
	return nil
}

// Rules returns the rules that the published version sets for an integration, by path.
func (r *Reader) Rules(id config.IntegrationID) (map[string]config.Rule, error) {
	nodes, err := r.ent.RuleNode.Query().Where(rulenode.IntegrationID(int64(id))).All(r.ctx)
	rules := map[string]config.Rule{}
	for _, node := range nodes {
		rules[node.Path] = config.Rule(node.Rule)
	}
	return rules, err
}

// IsIntegrationInUse reports whether an integration has identities or waiting messages.
func (r *Reader) IsIntegrationInUse(id config.IntegrationID) (bool, error) {
	if waiting, err := r.CountLog(LogQuery{Sender: id, Statuses: []model.Status{model.Waiting}}); waiting > 0 || err != nil {
		return waiting > 0, err
	}
	return r.ent.ExternalIdentity.Query().Where(externalidentity.IntegrationID(int64(id))).Exist(r.ctx)
}

// Publication is a published version with its signature.
type Publication struct {
	Signature
	Config *config.Config
}

// Publications returns the versions below one, newest first.
func (r *Reader) Publications(limit, before int) ([]Publication, error) {
	rows, err := r.ent.ConfigVersion.Query().Where(configversion.IDLT(int64(before))).
		Order(ent.Desc(configversion.FieldID)).Limit(limit).All(r.ctx)
	publications := make([]Publication, len(rows))
	for i := 0; i < len(rows) && err == nil; i++ {
		publications[i].Signature = signatureOf(rows[i])
		publications[i].Config, err = versionOf(rows[i])
	}
	return publications, err
}

// Signature returns who published a version. Version 0 has none.
func (r *Reader) Signature(version int) (Signature, error) {
	row, err := r.ent.ConfigVersion.Query().Where(configversion.ID(int64(version))).
		Select(configversion.FieldPublishedAt, configversion.FieldPublishedBy).First(r.ctx)
	if err != nil {
		return Signature{}, ent.MaskNotFound(err)
	}
	return signatureOf(row), nil
}

func signatureOf(row *ent.ConfigVersion) Signature {
	return Signature{model.Instant(row.PublishedAt), row.PublishedBy}
}
