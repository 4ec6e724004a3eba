deal-terms = Las condiciones: { $give } a cambio de { $want }.
