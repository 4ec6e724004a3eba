deal-terms = Les condicions: { $give } per { $want }.
