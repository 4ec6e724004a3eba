deal-terms = The terms: { $give } for { $want }.
