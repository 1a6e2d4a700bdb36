import{rn as e,tn as t,yn as n}from"./Callout-ChFMgJ63.js";var r=e(t(`
    query Configuration {
      config {
        ...Config
      }
      draft {
        ...Config
      }
      configDiff {
        changes {
          ...Change
        }
      }
    }

    fragment Change on ConfigChange {
      kind
      path
      before
      after
    }

    fragment Config on Config {
      version
      revision
      isOutdated
      savedAt
      savedBy
      document
      shapes {
        name
        isPart
        deletedBy
        keys {
          fields
          ignoreCase
          ignore
        }
        fields {
          name
          type
          ref
          isList
          isOwned
          isIndexed
          canBeKey
          authority {
            strategy
            source
            rejectEmptyValues
            rejectEmptyStrings
          }
        }
      }
      integrations {
        key
        timeZone
        nulls
        ignoreIds
        merges
        sends
        ignoresUnknownFields
        webhook
        echoWindow
        retry {
          limit
          first
          longest
        }
        shapes {
          shape
          subscribe
          where
          sees
          seesAll
          writes
          names {
            theirs
            ours
          }
          values {
            field
            theirs
            ours
          }
        }
      }
    }
  `),{});function i(){let{config:e,draft:t,configDiff:i}=n(r).data;return{published:e,draft:t,current:t??e,changes:i.changes}}function a(e,t){return e.shapes.find(e=>e.name===t)}function o(e,t){return e.integrations.find(e=>e.key===t)}function s(e){return e.shapes.filter(e=>!e.isPart).map(e=>e.name)}function c(e){return e.integrations.map(e=>e.key)}function l(e){return e?.fields.map(e=>e.name)??[]}function u(e){return e.shapes.map(e=>e.name)}export{c as a,i as c,a as i,l as n,s as o,o as r,u as s,r as t};